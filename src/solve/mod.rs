//! Values, periods, counts and strategies.
