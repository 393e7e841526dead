language_name = English
language = Language
course = Lessons
notebooks = Notebooks
skip = Skip to the text
contents = Contents
views = Pages of this lesson
neighbours = Other lessons
previous = Previous
next = Next
dark = Dark colours
print = Print

lesson = Lesson
worksheet = Worksheet
teacher = For teachers
answers = Answer key
for_pupils = For pupils

code = Code
all_code = Show all code
output = Result
more = More
picture = Picture
output_not_shown = This result can be seen only in the notebook itself.
figure_number = Figure { $number }.
table_number = Table { $number }.
teacher_figure_number = Figure T{ $number }.
teacher_table_number = Table T{ $number }.

exercise_number = Exercise { $number }
solution = Solution
teacher_note = Note for the teacher
pupil_name = Name
pupil_class = Class
date = Date

projector = Projector
step_back = Back
step_on = Next step
reveal = Show the solution
leave = Close

errata = Errata
errata_intro = The course checks what its sources say by computing it. These statements turned out to be wrong, or right under one reading only.
verdict_fails = Does not hold
verdict_depends = Depends on the reading
checked_in = See the check
