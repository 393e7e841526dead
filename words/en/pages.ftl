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
adapt_course = Workshop: adapt a lesson
adapt_lesson = Adapt in the workshop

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
solution_number = Solution to exercise { $number }
solution_orphan = Solution without an exercise
teacher_note = Note for the teacher
pupil_name = Name
pupil_class = Class
date = Date

class_set = Sheets for the class
class_answers = Answer key for the class
group_number = Group { $number }
all_pupils = The same for everyone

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
