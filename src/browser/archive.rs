//! A lesson as a folder that `tefter build` reads, packed for download, and opened again.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::bundle::{Bundle, Packed};
use super::edits;
use super::edits::Edits;
use super::lesson::{Draft, Lesson};
use super::told::Told;
use super::values::{Values, expressions, stage};
use crate::notebook::{Course, Format, Kind, Notebook, Problem, decode, folder_of, settings_file, tr};
use crate::world::Memory;

const SETTINGS: &str = "tefter.toml";
/// The most that is unpacked from one archive.
const MOST_MEGABYTES: u64 = 40;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The notebook, its settings and its pictures. The lessons that it links to come along, so that no link is dead.
pub fn save(lesson: &Lesson) -> Result<Stored, Problem> {
    let Lesson { bundle, packed, edited, .. } = lesson;
    let (needed, pictures) = bundle.needs(packed);
    let (mut files, mut notebooks) = (Vec::new(), Vec::new());
    for own in needed {
        let is_edited = own.path == packed.path;
        let notebook = if is_edited { edits::with_ids(edited) } else { as_in_course(own)? };
        let file = (own.path.clone(), notebook.as_written().file_text(&own.path)?.into_bytes());
        files.insert(if is_edited { 0 } else { files.len() }, file);
        notebooks.push(notebook);
    }
    let folder = folder_of(&packed.path);
    files.push((folder.join(SETTINGS), settings_file(&bundle.title, &[], &notebooks, None)?.into_bytes()));
    let pack = || -> ZipResult<_> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, content) in files.iter().chain(&pictures) {
            archive.start_file_from_path(
                path.strip_prefix(folder).unwrap_or(path),
                SimpleFileOptions::default(),
            )?;
            archive.write_all(content)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    let bytes =
        pack().map_err(|error| Problem::new(tr("workshop-ui-broken", &[])).note(error.to_string()))?;
    Ok(Stored { name: format!("{}.zip", edited.stem()), bytes })
}

/// The draft that a download, or the files from one, stand for. Of several lessons it is the one that is changed.
pub fn open(bundle: &Bundle, chosen: Vec<Stored>, language: &str) -> Result<(Draft, Vec<Told>), Vec<Told>> {
    let mut files = Vec::new();
    for file in chosen {
        if has_extension(&file.name, "zip") {
            files.extend(unpack(&file).map_err(Told::all)?);
        } else {
            files.push(file);
        }
    }
    let settings = files.iter().find(|file| has_extension(&file.name, "toml"));
    let mut warnings =
        Vec::from_iter(settings.is_none().then(|| Problem::new(tr("browser-no-settings", &[]))));
    let mut drafts = Vec::new();
    for file in files.iter().filter(|file| Format::of(file.name.as_ref()).is_ok()) {
        let (packed, edits) = read(bundle, file, &mut warnings).map_err(Told::all)?;
        let settings = settings.map(|file| rules(bundle, packed, file)).transpose().map_err(Told::each)?;
        let (lesson, language) = (packed.summary.stem().to_owned(), language.to_owned());
        drafts.push((Draft { lesson, language, settings: settings.unwrap_or_default(), edits }, &file.name));
    }
    let is_changed = |draft: &Draft| draft.edits.is_some() || !draft.settings.is_empty();
    drafts.sort_by_key(|(draft, _)| !is_changed(draft));
    let mut drafts = drafts.into_iter();
    let none = || Problem::new(tr("browser-no-notebook", &[])).help(tr("browser-no-notebook-help", &[]));
    let (draft, _) = drafts.next().ok_or_else(|| Told::all(none()))?;
    let unopened = drafts.filter(|(other, _)| is_changed(other));
    warnings.extend(unopened.map(|(_, name)| Problem::new(tr("browser-not-opened", &[("name", name)]))));
    Ok((draft, warnings.iter().map(Told::wholly).collect()))
}

fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The notebooks and settings in an archive, without the hidden copies that Jupyter and macOS add.
fn unpack(file: &Stored) -> Result<Vec<Stored>, Problem> {
    let mut room = MOST_MEGABYTES << 20;
    let mut all = || -> ZipResult<_> {
        let (mut archive, mut files) = (ZipArchive::new(Cursor::new(&file.bytes))?, Vec::new());
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            let path = entry.enclosed_name().unwrap_or_default();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let is_hidden = path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
            if !is_hidden && (Format::of(&path).is_ok() || name.eq_ignore_ascii_case(SETTINGS)) {
                let mut bytes = Vec::new();
                let length = entry.take(room + 1).read_to_end(&mut bytes)?;
                room = room.checked_sub(length as u64).ok_or(ZipError::UnsupportedArchive("too large"))?;
                files.push(Stored { name, bytes });
            }
        }
        Ok(files)
    };
    all().map_err(|_| {
        let problem = Problem::new(tr("browser-bad-archive", &[("limit", &MOST_MEGABYTES)]));
        problem.in_file(file.name.as_ref()).help(tr("browser-bad-archive-help", &[]))
    })
}

/// The lesson that a notebook is a version of, under whatever name it was saved, and what is edited in it.
fn read<'a>(
    bundle: &'a Bundle,
    file: &Stored,
    warnings: &mut Vec<Problem>,
) -> Result<(&'a Packed, Option<Edits>), Problem> {
    let path = Path::new(&file.name);
    let text = decode(file.bytes.clone()).map_err(|problem| problem.in_file(path))?;
    let notebook = Notebook::parse(path, &text, warnings)?.without_outputs();
    let code = |own: &Notebook| -> Vec<String> {
        own.cells
            .iter()
            .filter(|cell| cell.kind == Kind::Code)
            .map(|cell| cell.source.trim().to_owned())
            .collect()
    };
    let wanted = code(&notebook);
    let shared = |own: &Packed| {
        own.written().map_or(0, |own| code(&own).iter().filter(|cell| wanted.contains(cell)).count())
    };
    let nearest = || {
        let (count, own) =
            bundle.lessons.iter().map(|own| (shared(own), own)).max_by_key(|(count, _)| *count)?;
        (count * 2 > wanted.len()).then_some(own)
    };
    let stranger =
        || Problem::new(tr("browser-stranger", &[])).in_file(path).help(tr("browser-code-differs-help", &[]));
    let packed = bundle.find(&notebook.stem()).or_else(nearest).ok_or_else(stranger)?;
    let written = packed.written()?;
    let edits = Edits::between(&written, &notebook)?;
    let values = Values::of(&written);
    let is_new = |(index, cell)| {
        expressions(cell).iter().any(|own| values.find(own, stage(&notebook, index), None).is_none())
    };
    match notebook.cells.iter().enumerate().position(is_new) {
        Some(index) => {
            let problem = Problem::new(tr("browser-value-differs", &[])).in_cell(&notebook, index, None);
            Err(problem.help(tr("browser-code-differs-help", &[])))
        }
        None => Ok((packed, edits)),
    }
}

/// The values that a `tefter.toml` gives a lesson, as far as they are not the course's own.
fn rules(bundle: &Bundle, packed: &Packed, settings: &Stored) -> Result<Vec<(String, String)>, Vec<Problem>> {
    let path = |own: &Packed| PathBuf::from(format!("{}.ipynb", own.summary.stem()));
    let mut world: Memory = bundle.lessons.iter().map(|own| (path(own), own.text.as_str())).collect();
    world.insert(SETTINGS, &settings.bytes[..]);
    let opened = Course::load(&world, &[path(packed)], &[])?.notebooks.pop().unwrap_or_default();
    let usual = as_in_course(packed).map_err(|problem| vec![problem])?;
    let [given, usual] = [opened, usual].map(|own| own.form("").unwrap_or_default());
    let changed = given.into_iter().zip(usual).filter(|(given, usual)| given.value != usual.value);
    Ok(changed.map(|(field, _)| (field.name, field.value)).collect())
}

fn as_in_course(packed: &Packed) -> Result<Notebook, Problem> {
    let mut notebook = packed.written()?;
    if !packed.settings.is_empty() {
        notebook.set(&packed.settings).map_err(|mut problems| problems.swap_remove(0))?;
    }
    Ok(notebook)
}
