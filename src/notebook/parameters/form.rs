//! Parameters as the fields of a form, and a notebook with the values that were typed into one.

use serde::Serialize;

use super::value::{Given, Scalar, Shape};
use super::{Parameter, Setting};
use crate::notebook::{Notebook, Problem, tr};

/// The parameter that makes one pupil's exercises differ from another's.
const SEED: &str = "seed";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Field {
    pub name: String,
    /// The name, where no label is declared.
    pub label: String,
    pub help: String,
    /// `integer`, `float`, `bool` or `text`: the value, or each item of a list.
    pub kind: &'static str,
    pub list: bool,
    /// The ends of the declared range, which belong to it.
    pub least: Option<String>,
    pub most: Option<String>,
    /// As `--set` takes it. Empty if the notebook computes it.
    pub value: String,
}

impl Parameter {
    fn field(&self, language: &str) -> Option<Field> {
        let (kind, description) = (self.kind?, &self.description);
        let own = description.in_language(language).into_iter().flat_map(|label| &label.help);
        Some(Field {
            name: self.name.clone(),
            label: self.label(language).unwrap_or(&self.name).to_owned(),
            help: own.chain(&description.remarks).cloned().collect::<Vec<_>>().join(" ").trim().to_owned(),
            kind: match kind.scalar {
                Scalar::Integer { .. } => "integer",
                Scalar::Float { .. } => "float",
                Scalar::Bool => "bool",
                Scalar::Str | Scalar::String => "text",
            },
            list: kind.shape != Shape::One,
            least: description.bounds.least.clone(),
            most: description.bounds.most.clone(),
            value: self.items.as_ref().map(|items| kind.typed(items)).unwrap_or_default(),
        })
    }
}

impl Notebook {
    /// The parameters that can be set, in order, with their current values and their words in `language`.
    pub fn form(&self, language: &str) -> Result<Vec<Field>, Problem> {
        Ok(self.settable()?.iter().filter_map(|parameter| parameter.field(language)).collect())
    }

    /// Gives each name its value, typed as for `--set`. If any is refused, the notebook stays as it was.
    pub fn set(&mut self, settings: &[(String, String)]) -> Result<(), Vec<Problem>> {
        let setting = |(name, value): &(String, String)| Setting {
            name: name.trim().to_owned(),
            value: Given::Loose(value.trim().to_owned()),
            place: Problem::default(),
        };
        let settings: Vec<_> = settings.iter().map(setting).collect();
        let parameters = self.written_parameters().map_err(|problem| vec![problem])?;
        let unknown = settings.iter().filter(|setting| setting.target(&parameters).is_none());
        let mut problems: Vec<_> = unknown.map(|setting| setting.unknown(&parameters)).collect();
        let mut copy = self.clone();
        problems.extend(super::apply(&mut copy, &parameters, settings.iter()));
        if !problems.is_empty() {
            return Err(problems);
        }
        *self = copy;
        Ok(())
    }

    /// Whether [`Notebook::for_pupil`] has a parameter to vary.
    pub fn has_seed(&self) -> bool {
        self.seed().is_ok()
    }

    /// The notebook for a pupil, counted from 0: that much is added to its parameter `seed`.
    pub fn for_pupil(&self, index: usize) -> Result<Self, Problem> {
        let seed = self.seed()?;
        let place = self
            .changed
            .get(SEED)
            .map_or_else(|| Problem::default().in_file(&self.path), |own| own.place.clone());
        let value = seed.checked_add(index as i128).map(|value| value.to_string()).unwrap_or_default();
        let setting = Setting { name: SEED.to_owned(), value: Given::Loose(value), place: place.clone() };
        let mut copy = self.clone();
        if super::apply(&mut copy, &self.written_parameters()?, [&setting].into_iter()).is_empty() {
            return Ok(copy);
        }
        let message = tr("seed-too-large", &[("seed", &seed), ("number", &index.saturating_add(1))]);
        Err(place.saying(message).about(SEED).help(tr("seed-too-large-help", &[])))
    }

    fn seed(&self) -> Result<i128, Problem> {
        let is_whole = |own: &Parameter| {
            own.kind
                .is_some_and(|kind| kind.shape == Shape::One && matches!(kind.scalar, Scalar::Integer { .. }))
        };
        let found = self.settable()?.into_iter().find(|own| own.name == SEED).filter(is_whole);
        found.and_then(|seed| seed.items?.first()?.parse().ok()).ok_or_else(|| {
            Problem::new(tr("seed-missing", &[])).in_file(&self.path).help(tr("seed-missing-help", &[]))
        })
    }
}
