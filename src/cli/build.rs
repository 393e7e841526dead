//! `tefter build` and `tefter check`.

use std::io::Write;
use std::path::PathBuf;

use super::options::{Running, languages, paths_or_default};
use super::{Failure, console, publish};
use crate::disk::Disk;
use crate::execute::check_records;
use crate::notebook::{Course, Notebook, Problem, Run, missing_translations};
use crate::report::{self, Lesson, Site};

/// What goes into the pages.
#[derive(clap::Args)]
pub struct Sources {
    /// Notebooks, or folders of them [default: notebooks, or else the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only these languages, such as hr,tr
    #[arg(long, value_delimiter = ',')]
    lang: Vec<String>,
    /// A folder of templates, colours or strings that replace the built-in ones
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Run nothing: show the outputs that the notebooks have stored
    #[arg(long, conflicts_with_all = ["set", "engine", "no_cache", "timeout"])]
    no_execute: bool,
    /// With --no-execute, keep the scripts in stored outputs and Markdown
    #[arg(long, requires = "no_execute")]
    trust: bool,
    #[command(flatten)]
    running: Running,
}

#[derive(clap::Args)]
pub struct BuildArgs {
    #[command(flatten)]
    pub sources: Sources,
    /// The folder for the pages
    #[arg(long, value_name = "DIR", default_value = "reports")]
    pub out: PathBuf,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    sources: Sources,
}

pub fn build(args: &BuildArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let first_page = args.build()?;
    Ok(writeln!(out, "{}", args.out.join(first_page).display())?)
}

pub fn check(args: &CheckArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let course = args.sources.load()?;
    let mut problems: Vec<_> = course.notebooks.iter().flat_map(missing_translations).collect();
    match args.sources.render(&course) {
        Ok(site) => problems.extend(site.findings),
        Err(Failure::Problems(more)) => problems.extend(more),
        Err(failure) => return Err(failure),
    }
    if !problems.is_empty() {
        return Err(problems.into());
    }
    course.notebooks.iter().try_for_each(|notebook| Ok(writeln!(out, "ok {}", notebook.path.display())?))
}

impl BuildArgs {
    /// Writes the pages, and returns the path of the one to open first.
    pub fn build(&self) -> Result<String, Failure> {
        let course = self.sources.load()?;
        course.notebooks.iter().flat_map(missing_translations).for_each(|problem| console::warning(&problem));
        let site = self.sources.render(&course)?;
        site.findings.iter().for_each(console::warning);
        let left = publish::publish(&self.out, &site.files)?;
        for page in left.iter().filter(|_| self.sources.lang.is_empty()) {
            let problem = Problem::new("its notebook no longer makes this page, so it may be out of date");
            console::warning(&problem.in_file(page).help("delete it"));
        }
        Ok(match &course.notebooks[..] {
            [only] if only.languages().is_empty() => format!("{}.html", only.stem()),
            _ => "index.html".into(),
        })
    }
}

impl Sources {
    /// The files and folders that a build reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        paths_or_default(&self.paths).into_iter().chain(self.templates.clone()).collect()
    }

    fn load(&self) -> Result<Course, Failure> {
        let course = self.running.load(&paths_or_default(&self.paths))?;
        let declared: Vec<_> = course.notebooks.iter().flat_map(Notebook::languages).collect();
        match self.lang.iter().find(|code| !declared.iter().any(|own| own.eq_ignore_ascii_case(code.trim())))
        {
            Some(code) => Err(Failure::usage(
                Problem::new(format!("no notebook has the language `{code}`"))
                    .help("leave out --lang, or add the language to metadata.tefter.languages"),
            )),
            None => Ok(course),
        }
    }

    fn render(&self, course: &Course) -> Result<Site, Failure> {
        // A notebook in none of the wanted languages is left out.
        let chosen = |notebook| Some((notebook, languages(notebook, &self.lang).ok()?));
        let jobs: Vec<_> = course.notebooks.iter().filter_map(chosen).collect();
        let runs = if self.no_execute { stored_runs(&jobs)? } else { self.running.run_all(&jobs)? };
        let lessons: Vec<_> =
            jobs.iter().zip(&runs).map(|((notebook, _), runs)| Lesson::Built { notebook, runs, kept: None }).collect();
        let trusted = self.trust || !self.no_execute;
        let site = report::render(
            &lessons,
            &report::Options {
                world: &Disk,
                title: &course.title,
                templates: self.templates.as_deref(),
                trusted,
                pupils: false,
                workshop: false,
            },
        )?;
        site.warnings.iter().for_each(console::warning);
        Ok(site)
    }
}

/// A false claim among stored outputs fails the build too.
fn stored_runs(jobs: &[(&Notebook, Vec<Option<&str>>)]) -> Result<Vec<Vec<Run>>, Vec<Problem>> {
    let stored = |notebook, language| {
        Run::stored_warnings(notebook, language).iter().for_each(console::warning);
        let run = Run::stored(notebook, language);
        let problems = check_records(notebook, std::slice::from_ref(&run));
        if problems.is_empty() { Ok(run) } else { Err(problems) }
    };
    jobs.iter()
        .map(|(notebook, languages)| languages.iter().map(|language| stored(notebook, *language)).collect())
        .collect()
}
