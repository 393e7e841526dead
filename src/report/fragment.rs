//! The HTML of a cell, made once and fitted to each page that shows it.

use super::html::escape;

/// HTML with gaps for what differs from page to page.
#[derive(Debug, Default)]
pub struct Fragment {
    html: String,
    /// Each gap with its offset in `html`, in order.
    gaps: Vec<(usize, Gap)>,
}

#[derive(Debug)]
pub enum Gap {
    /// The start of a heading's anchor, which names the language where a page has two.
    AnchorPrefix,
    /// The address of a link, as the author wrote it.
    Link(String),
}

impl Fragment {
    pub fn push(&mut self, html: &str) {
        self.html.push_str(html);
    }

    /// Adds the last attribute of an open tag, with a gap before `value`, and closes the tag.
    pub fn finish_tag(&mut self, attribute: &str, gap: Gap, value: &str) {
        self.html.extend([" ", attribute, "=\""]);
        self.gaps.push((self.html.len(), gap));
        self.html.extend([&escape(value), "\">"]);
    }

    /// The HTML so far, with its gaps empty.
    pub fn html(&self) -> &str {
        &self.html
    }

    pub fn links(&self) -> impl Iterator<Item = &str> {
        self.gaps.iter().filter_map(|(_, gap)| match gap {
            Gap::Link(address) => Some(address.as_str()),
            Gap::AnchorPrefix => None,
        })
    }

    pub fn fill(&self, anchor_prefix: &str, resolve: impl Fn(&str) -> String) -> String {
        let mut html = String::with_capacity(self.html.len() + 32 * self.gaps.len());
        let mut from = 0;
        for (offset, gap) in &self.gaps {
            html.push_str(&self.html[from..*offset]);
            from = *offset;
            match gap {
                Gap::AnchorPrefix => html.push_str(anchor_prefix),
                Gap::Link(address) => html.push_str(&escape(&resolve(address))),
            }
        }
        html + &self.html[from..]
    }
}
