//! `[routes.NAME]`: a choice of lessons for one kind of class.

use std::collections::BTreeMap;

use super::{Entry, Lesson, Reader};
use crate::notebook::{names, tr};

const KEYS: [&str; 3] = ["lessons", "title", "about"];
const FORM: &str = "expected-route";

/// Lessons to teach in this order. Once the course is loaded, each is the stem of a notebook.
#[derive(Clone, Debug, PartialEq)]
pub struct Route<L = String> {
    /// Stands for the title in a language that has none.
    pub name: String,
    pub title: BTreeMap<String, String>,
    pub about: BTreeMap<String, String>,
    pub lessons: Vec<L>,
}

impl Route<Lesson> {
    /// The route through those of its lessons that `find` has a stem for.
    pub fn resolved(&self, find: impl FnMut(&Lesson) -> Option<String>) -> Route {
        let Self { name, title, about, lessons } = self;
        let lessons = lessons.iter().filter_map(find).collect();
        Route { name: name.clone(), title: title.clone(), about: about.clone(), lessons }
    }
}

impl Reader<'_> {
    pub(super) fn routes(&mut self, entry: Entry) -> Vec<Route<Lesson>> {
        self.table(entry, FORM).into_iter().map(|route| self.route(route)).collect()
    }

    fn route(&mut self, whole @ (name, _): Entry) -> Route<Lesson> {
        let earlier_problems = self.problems.len();
        let (mut title, mut about, mut lessons) = Default::default();
        for entry @ (key, _) in self.table(whole, FORM) {
            match names::resolve(key.get_ref(), &KEYS) {
                Some("title") => title = self.texts(entry, FORM),
                Some("about") => about = self.texts(entry, FORM),
                Some(_) => lessons = self.lessons(entry, FORM),
                None => {
                    let message = tr("config-unknown-key", &[("key", key.get_ref())]);
                    let help = tr("parameter-expected", &[("form", &tr(FORM, &[]))]);
                    let problem = self.place(key.span().start).saying(message).help(help);
                    self.problems.push(names::suggest(problem, key.get_ref(), &KEYS));
                }
            }
        }
        let route = Route { name: name.get_ref().to_string(), title, about, lessons };
        if route.lessons.is_empty() && self.problems.len() == earlier_problems {
            self.refuse(whole, FORM);
        }
        route
    }
}
