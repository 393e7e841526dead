# What the renderer tells a teacher in the workshop.

browser-place = Where: { $place }
browser-failed = The lesson cannot be worked out with these rules. They may be too large for a browser.
browser-false = With these rules the lesson would say what is not true. False statements: { $count }
browser-other-rules = Choose other rules, or a lesson that follows any rule.
browser-pupil = This happened on the worksheet of pupil { $number }.
browser-no-exercises = This lesson has no exercises for a worksheet. Choose another lesson, or add an exercise under “Text”.
browser-outdated = Texts that were changed in another language and are out of date in this one: { $count }. They are marked under “Text”.

browser-value-unknown = A computed value in this text is not known at this place of the lesson.
browser-value-unknown-help = Delete it, and choose one of those that are offered.
browser-value-misplaced = Something in this text reads as code, or a computed value stands where it cannot be shown.
browser-value-misplaced-help = Take out the sign ` and any word in curly brackets, and place values with the buttons under the text.
browser-too-long = A text may have at most { $limit } characters. Split it into paragraphs.
browser-too-many = At most { $limit } paragraphs can be added to a lesson.
browser-text-gone = This text is no longer in the lesson. Reload the page.
browser-text-lost = The course has changed, and the paragraph that you reworded like this is gone from it. Add your text again if you need it:
browser-text-moved = The course has changed, so this text of yours now stands at the end of the lesson:

browser-no-notebook = There is no lesson among the files that you chose.
browser-no-notebook-help = Choose the downloaded .zip file, or both files from it: the one ending in .ipynb, and tefter.toml.
browser-no-settings = There was no tefter.toml among the files, so the lesson has its original rules.
browser-not-opened = { $name } has changes too. To open it, choose it and tefter.toml alone.
browser-bad-archive = This archive is damaged, has a password, or holds more than { $limit } MB.
browser-bad-archive-help = Unpack it, and choose the lesson (.ipynb) and tefter.toml.
browser-stranger = This notebook is none of the workshop's lessons: its code differs from that of each.
browser-code-differs = The code of this notebook differs from that of the workshop's lesson.
browser-code-differs-help = The workshop runs only the code that it was made with. Open the notebook in the workshop that it came from, or build it with Tefter.
browser-value-differs = A text of this notebook has code that the workshop's lesson does not compute at that place.
