//! A notebook as steps to run, and what they print as its outputs. Every host shares this.
