place-cell = cell { $number }
place-line = line { $number }
label-error = error
label-warning = warning
label-help = help
