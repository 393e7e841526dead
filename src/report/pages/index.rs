//! The pages about the whole course: its two indexes and its errata.

use super::variables::{Link, Listed, Route, Section};
use super::{Pages, link};
use crate::notebook::{self, Problem};
use crate::report::course::Outline;
use crate::report::paths::{INDEX, TEACHER_INDEX, View, errata_path, index_address};
use crate::report::{File, records};
use crate::words::FALLBACK;

impl<'a> Pages<'a> {
    pub(super) fn overviews(&self) -> Result<Vec<File>, Problem> {
        let languages = self.course.languages().into_iter();
        let mut errata: Vec<_> =
            languages.map(|language| (language, records::errata(self.course, language))).collect();
        errata.retain(|(_, errata)| !errata.is_empty());
        let with_errata: Vec<_> = errata.iter().map(|(language, _)| *language).collect();

        let mut files = vec![self.index(View::Lesson, &with_errata)?];
        if self.course.outlines().any(|outline| outline.has(View::Teacher)) {
            files.push(self.index(View::Teacher, &with_errata)?);
        }
        for (language, errata) in errata {
            let path = errata_path(language);
            let mut page = self.page("errata", &path, language);
            page.title = self.course.strings(language).get("errata").to_owned();
            page.errata = errata;
            if language.is_some() {
                let others = with_errata.iter().filter(|other| other.is_some());
                page.languages =
                    others.map(|other| self.language_link(&path, &errata_path(*other), *other)).collect();
            }
            files.push(self.file("errata.html", path, &page, None)?);
        }
        Ok(files)
    }

    fn index(&self, view: View, with_errata: &[Option<&str>]) -> Result<File, Problem> {
        let (kind, path) =
            if view == View::Lesson { ("index", INDEX) } else { ("teacher_index", TEACHER_INDEX) };
        let languages = self.course.languages();
        let mut page = self.page(kind, path, languages.first().copied().flatten());
        for language in languages.iter().skip(1).filter(|language| language.is_some()) {
            self.add_language(&mut page, *language);
        }
        page.title = page.course.clone();
        for language in languages {
            let strings = self.course.strings(language);
            let mut links = Vec::from_iter(self.workshop_link(path, None, language));
            let index = |label, to| Link {
                href: index_address(path, to, language),
                ..link(strings.get(label), path, to, language)
            };
            if view == View::Teacher {
                links.push(index("for_pupils", INDEX));
            } else if self.course.in_language(language).any(|outline| outline.has(View::Teacher)) {
                links.push(index("teacher", TEACHER_INDEX));
            }
            if with_errata.contains(&language) {
                links.push(link(strings.get("errata"), path, &errata_path(language), language));
            }
            if let Some(code) = language {
                let mut choice = self.language_link(path, path, language);
                (choice.href, choice.current) = (format!("#{code}"), false);
                page.languages.push(choice);
            }
            let lessons =
                self.course.in_language(language).filter(|own| view == View::Teacher || !own.is_test());
            let routes = self.course.options.routes.iter().filter(|_| view == View::Teacher);
            page.sections.push(Section {
                id: language,
                language: language.unwrap_or(FALLBACK),
                direction: strings.direction,
                title: self.course.title(language),
                strings: strings.all(),
                lessons: lessons.map(|lesson| self.listed(path, lesson, view)).collect(),
                routes: routes.filter_map(|route| self.route(route, language)).collect(),
                links,
            });
        }
        self.file("index.html", path.to_owned(), &page, None)
    }

    /// A route through those of its lessons that the site has in this language, if there are any.
    fn route(&self, route: &'a notebook::Route, language: Option<&str>) -> Option<Route<'a>> {
        let find = |stem: &String| self.course.in_language(language).find(|own| own.summary.stem == *stem);
        let lessons = route.lessons.iter().filter_map(find);
        let lessons: Vec<_> =
            lessons.map(|lesson| self.listed(TEACHER_INDEX, lesson, View::Teacher)).collect();
        let code = language.unwrap_or(FALLBACK);
        let title = route.title.get(code).unwrap_or(&route.name);
        let about = route.about.get(code).map_or("", String::as_str);
        (!lessons.is_empty()).then_some(Route { title, about, lessons })
    }

    fn listed(&self, from: &str, outline: Outline<'a>, view: View) -> Listed<'a> {
        let others = outline.views_from(view).filter(|other| *other != view);
        let mut views: Vec<_> = others.map(|other| self.view_link(from, outline, other)).collect();
        views.extend(self.course.pairs_with(outline).into_iter().map(|pair| self.pair_link(from, pair)));
        Listed {
            title: outline.title().to_owned(),
            href: self.view_link(from, outline, view).href,
            topics: if view.is_for_pupils() { "" } else { &outline.edition.topics },
            test: outline.is_test(),
            views,
        }
    }
}
