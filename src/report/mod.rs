//! Turns notebooks and their runs into HTML pages.
