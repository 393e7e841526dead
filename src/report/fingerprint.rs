//! What each page takes from outside its own notebook, so that a build can tell which kept pages it outdates.

use std::collections::HashMap;

use super::Stale;
use super::course::{Course, Outline, Pair, pair_path, pair_title};
use super::paths::View;
use super::summary::{Summary, digest};
use super::theme::Theme;

struct Outside<'a> {
    course: &'a Course<'a>,
    theme: String,
    /// What a link can lead to, by the digest of a stem or of a page's path.
    targets: HashMap<String, Vec<Outline<'a>>>,
}

/// The course's summaries with a fingerprint for each built page, and the kept pages whose own has changed.
pub fn stamp(course: &Course, theme: &Theme) -> (Vec<Summary>, Vec<Stale>) {
    let mut outside = Outside { course, theme: theme.digest(), targets: HashMap::new() };
    for outline in course.outlines() {
        for name in [&outline.summary.stem, &outline.path(View::Lesson)] {
            outside.targets.entry(digest(name)).or_default().push(outline);
        }
    }
    let (mut summaries, mut stale) = (course.summaries.clone(), Vec::new());
    let is_built = |outline| course.document(outline).is_some();
    for (lesson, summary) in summaries.iter_mut().enumerate() {
        let mut compare = |page: String, is_built: bool, fingerprint: String| {
            if is_built {
                summary.pages.insert(page, fingerprint);
            } else if summary.pages.get(&page) != Some(&fingerprint) {
                stale.push(Stale { lesson, page });
            }
        };
        for outline in course.translations(lesson) {
            for view in outline.views() {
                compare(outline.path(view), is_built(outline), outside.of_view(outline, view));
            }
        }
        for pair in course.pairs(lesson) {
            compare(pair_path(pair), pair.into_iter().all(is_built), outside.of_pair(pair));
        }
    }
    (summaries, stale)
}

impl Outside<'_> {
    fn of_view(&self, outline: Outline, view: View) -> String {
        let course = self.course;
        let switch = |to: Outline| (to.path(view), course.strings(to.language()).get("language_name"));
        let languages: Vec<_> = course.translations(outline.lesson).map(switch).collect();
        let pairs = course.pairs_with(outline).into_iter().filter(|_| view == View::Lesson);
        let pairs: Vec<_> = pairs.map(pair_path).collect();
        let views: Vec<_> = outline.views_from(view).collect();
        let neighbours = course.neighbours(outline).map(|other| {
            other.filter(|_| !view.is_for_paper()).map(|other| (other.title(), other.path(view)))
        });
        let workshop = course.has_workshop() && !view.is_for_pupils();
        digest(&(self.common(outline, view), languages, pairs, views, neighbours, workshop))
    }

    /// One side may be built while the other is kept, so even the lesson's own text counts as outside.
    fn of_pair(&self, pair: Pair) -> String {
        let sides = pair.map(|side| (self.common(side, View::Lesson), side.title(), &side.edition.content));
        let neighbours = self.course.neighbouring_pairs(pair);
        digest(&(sides, neighbours.map(|other| other.map(|other| (pair_title(other), pair_path(other))))))
    }

    /// The templates, the strings, the course's title and where the links lead.
    fn common(&self, outline: Outline, view: View) -> String {
        let language = outline.language();
        let links = outline.edition.links.iter().filter(|link| link.views.contains(&view));
        let is_cut = self.course.options.pupils && links.clone().any(|link| link.is_for_teachers);
        let links = links.map(|link| {
            let found = self.targets.get(&link.target)?;
            let target = found.iter().find(|target| target.language() == language).or(found.first())?;
            let reaches = |is_public| is_public || !view.is_for_pupils();
            let anchor =
                link.anchor.iter().find(|anchor| target.edition.is_public(anchor).is_some_and(reaches));
            Some((target.path(view.whole()), target.is_test(), anchor))
        });
        let strings = &self.course.strings(language).digest;
        digest(&(&self.theme, strings, self.course.title(language), links.collect::<Vec<_>>(), is_cut))
    }
}
