//! The summary of a lesson in a folder that has none stored, read back from its pages and `claims.json`.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Deserialize;

use super::html::{self, Tag, Token};
use super::paths::{self, CLAIMS, TEACHER, View};
use super::summary::{Claim, Edition, Erratum, Summary, digest};
use crate::notebook::{Verdict, decode, read_bytes};
use crate::world::World;

/// A page holds up to 100 MB of pictures, in base64.
const MAX_BYTES: u64 = 200 << 20;

#[derive(Default, Deserialize)]
struct Listed {
    audits: Vec<ListedAudit>,
    claims: Vec<ListedClaim>,
}

#[derive(Deserialize)]
struct ListedAudit {
    id: String,
    lesson: String,
    verdict: Verdict,
}

#[derive(Deserialize)]
struct ListedClaim {
    lesson: String,
    language: Option<String>,
    #[serde(flatten)]
    claim: Claim,
}

/// What one page shows.
#[derive(Default)]
struct Page {
    title: Option<String>,
    /// In the order of its switch.
    languages: Vec<String>,
    anchors: BTreeSet<String>,
    claims: Vec<Claim>,
    /// Each with the address of its link, which it has on the errata page.
    audits: Vec<(Erratum, Option<String>)>,
}

impl Summary {
    /// Reads the `pages` of one notebook in `folder`. What they took from outside is unknown, so they count as
    /// stale. `None` if no pupils' page can be read.
    pub fn recover(world: &dyn World, folder: &Path, pages: &[&str]) -> Option<Self> {
        let read = |path: &str| decode(read_bytes(world, &folder.join(path), MAX_BYTES).ok()?).ok();
        let page = |path: &str| read(path).map(|text| Page::read(&text));
        let public = pages.iter().filter(|page| !page.starts_with(TEACHER)).filter_map(|page| {
            let (language, name) =
                page.split_once('/').map_or((None, *page), |(top, name)| (Some(top), name));
            let is_language = language.is_none_or(|language| paths::check_language(language).is_ok());
            name.strip_suffix(".html").filter(|_| is_language).map(|stem| (language, stem))
        });
        let public: Vec<_> = public.collect();
        let stem = public.iter().map(|(_, stem)| *stem).min_by_key(|stem| stem.len())?;
        let listed: Listed =
            read(CLAIMS).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();

        let (mut editions, mut order) = (Vec::new(), Vec::new());
        for &(language, _) in public.iter().filter(|(_, own)| *own == stem) {
            let path = View::Lesson.path(language, stem);
            let Some(lesson) = page(&path) else { continue };
            order.extend(lesson.languages.clone());
            let errata = paths::errata_path(language);
            let (address, errata) = (paths::address(&errata, &path), page(&errata).unwrap_or_default());
            let mut edition = edition(stem, lesson, page(&View::Teacher.path(language, stem)));
            edition.language = language.map(str::to_owned);
            take_listed(&mut edition, stem, &listed);
            take_errata(&mut edition, &address, errata);
            editions.push(edition);
        }
        editions.sort_by_key(|own| order.iter().position(|code| Some(code) == own.language.as_ref()));
        let pages = pages.iter().map(|page| ((*page).to_owned(), String::new())).collect();
        let mut summary = Self { stem: stem.to_owned(), editions, pages };
        summary.retain(|page| world.entry(&folder.join(page)).is_ok());
        (!summary.editions.is_empty()).then_some(summary)
    }
}

/// What the pages themselves show. A build of other lessons may have cut this one out of the course's lists.
fn edition(stem: &str, lesson: Page, teacher: Option<Page>) -> Edition {
    let whole = teacher.as_ref().unwrap_or(&lesson);
    let hide = |claim: &Claim| {
        let is_public = lesson.claims.iter().any(|public| public.cell == claim.cell);
        Claim { statement: claim.statement.clone().filter(|_| is_public), ..*claim }
    };
    let audits = lesson.audits.iter().map(|(audit, _)| audit);
    Edition {
        title: lesson.title.clone().unwrap_or_else(|| stem.to_owned()),
        anchors: lesson.anchors.iter().map(digest).collect(),
        teacher_anchors: whole.anchors.difference(&lesson.anchors).map(digest).collect(),
        audits: whole.audits.iter().map(|(audit, _)| (audit.id.clone(), audit.verdict)).collect(),
        claims: whole.claims.iter().map(hide).collect(),
        errata: audits.filter(|audit| audit.verdict != Verdict::Holds).cloned().collect(),
        ..Edition::default()
    }
}

/// `claims.json` also has the records that no page shows.
fn take_listed(edition: &mut Edition, stem: &str, listed: &Listed) {
    let audits = listed.audits.iter().filter(|audit| audit.lesson == stem);
    let audits: Vec<_> = audits.map(|audit| (audit.id.clone(), audit.verdict)).collect();
    let claims = listed.claims.iter().filter(|own| own.lesson == stem && own.language == edition.language);
    let claims: Vec<_> = claims.map(|own| own.claim.clone()).collect();
    if !audits.is_empty() {
        edition.audits = audits;
    }
    if !claims.is_empty() {
        edition.claims = claims;
    }
}

/// So has the errata page, but it may have outlived its audit.
fn take_errata(edition: &mut Edition, address: &str, errata: Page) {
    for (mut erratum, href) in errata.audits {
        let href = href.unwrap_or_default();
        let (page, anchor) = href.split_once('#').map_or((&*href, None), |(page, own)| (page, Some(own)));
        let stands = edition.audits.contains(&(erratum.id.clone(), erratum.verdict));
        if page == address && stands && edition.errata.iter().all(|known| known.id != erratum.id) {
            erratum.anchor = anchor.map(str::to_owned);
            edition.errata.push(erratum);
        }
    }
    edition.errata.sort_by_key(|erratum| edition.audits.iter().position(|(id, _)| *id == erratum.id));
}

impl Page {
    fn read(text: &str) -> Self {
        let (mut page, mut cell, mut heading) = (Self::default(), None, None);
        // A user's frame may have a heading of its own, and need not have a `<main>`.
        let mut in_text = !text.contains("<main");
        let mut tokens = html::tokens(text);
        while let Some(token) = tokens.next() {
            let Token::Start(tag) = token else { continue };
            page.languages.extend(tag.get("hreflang"));
            if tag.is("title") && page.title.is_none() {
                page.title = Some(one_line(&Content::read(&tag, &mut tokens).text));
            } else if !in_text {
                in_text = tag.is("main");
                continue;
            }
            let name = tag.is("a").then(|| tag.get("name")).flatten();
            page.anchors.extend([tag.get("id"), name].into_iter().flatten());
            if tag.has_class("cell") {
                cell = tag.get("id").and_then(|id| id.strip_prefix("cell_")?.parse::<usize>().ok());
            } else if tag.is("h1") && heading.is_none() {
                heading = Some(one_line(&Content::read(&tag, &mut tokens).text));
            } else if let Some(cell) = cell.filter(|_| tag.has_class("tefter-claim")) {
                // A false claim fails the build, so none is on a page.
                let statement = Some(Content::read(&tag, &mut tokens).text.trim().to_owned());
                page.claims.push(Claim { cell, statement, holds: true });
            } else if tag.has_class("tefter-audit") {
                page.audits.extend(audit(&tag, Content::read(&tag, &mut tokens), cell));
            }
        }
        page.title = heading.filter(|title| !title.is_empty()).or(page.title);
        page
    }
}

fn audit(tag: &Tag, content: Content, cell: Option<usize>) -> Option<(Erratum, Option<String>)> {
    let erratum = Erratum {
        id: tag.get("data-id")?,
        statement: content.text.trim().to_owned(),
        verdict: serde_json::from_value(tag.get("data-verdict")?.into()).ok()?,
        evidence: content.evidence.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" "),
        guess: tag.get("data-guess").is_some(),
        anchor: tag.get("id").or(cell.map(|cell| format!("cell_{cell}"))),
    };
    Some((erratum, content.href))
}

/// The inside of a heading, a claim or an audit.
#[derive(Default)]
struct Content {
    text: String,
    evidence: Vec<String>,
    href: Option<String>,
}

impl Content {
    /// Reads to the end of `element`. The verdict and the link of a record are not part of its text.
    fn read<'a>(element: &Tag, tokens: &mut impl Iterator<Item = Token<'a>>) -> Self {
        let (mut content, mut is_skipped) = (Self::default(), false);
        let is_record = !element.is("h1");
        for token in tokens {
            match token {
                Token::End(tag) if tag.is(element.name) => break,
                Token::Start(tag) if is_record && (tag.is("strong") || tag.is("a")) => {
                    (is_skipped, content.href) = (true, tag.get("href"));
                }
                Token::Start(tag) if is_record && (tag.is("small") || tag.has_class("evidence")) => {
                    content.evidence.push(String::new());
                }
                Token::End(tag) if tag.is("strong") || tag.is("a") => is_skipped = false,
                Token::Text(text) if !is_skipped => {
                    content.evidence.last_mut().unwrap_or(&mut content.text).push_str(&html::unescape(text));
                }
                _ => {}
            }
        }
        content
    }
}

fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
