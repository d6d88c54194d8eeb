//! A problem's folder with its own judge's settings: a Kattis package, in the legacy format or that of
//! 2023 and later, or a problem of Jutge.org. What cannot be judged as there is refused.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

use super::compare::{Comparison, Flags};
use super::files;
use super::folder::{self, CaseFiles};

const DEEPEST_YAML: u32 = 32;
/// In MiB.
const LARGEST_YAML: usize = 1;

/// The folders of a package whose inputs and outputs test the package itself.
const NO_CASES: &str = "data/invalid_input data/invalid_inputs data/invalid_output \
    data/invalid_outputs data/invalid_answer data/invalid_answers data/valid_output \
    data/valid_outputs data/bad attachments generators submissions statement problem_statement \
    solution input_validators input_format_validators output_validator output_validators";

#[derive(Default)]
pub(crate) struct Package {
    pub(crate) cases: Vec<CaseFiles>,
    pub(crate) is_kattis: bool,
    pub(crate) time: Option<Duration>,
    /// How to work out the time limit, if none is stated.
    pub(crate) timing: Option<Timing>,
    /// In bytes, as is the output.
    pub(crate) memory: Option<u64>,
    pub(crate) output: Option<u64>,
    /// Each is a file or a folder.
    pub(crate) validators: Vec<PathBuf>,
}

/// The limit is a multiple of the slowest accepted submission's time, rounded up to a whole step.
pub(crate) struct Timing {
    pub(crate) accepted: Vec<PathBuf>,
    pub(crate) multiplier: f64,
    pub(crate) step: Duration,
}

impl Package {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let mut paths = files::below(folder, true)?;
        check_settings_are_read(folder, &paths)?;
        let signs = ["problem.yaml", "data/sample", "data/secret"];
        if !signs.iter().any(|it| folder.join(it).exists()) {
            let mut cases = folder::find_cases(folder, &paths)?;
            follow_jutge(&folder.join("handler.yml"), &mut cases)?;
            return Ok(Self {
                cases,
                ..Self::default()
            });
        }
        let file = folder.join("problem.yaml");
        let settings = yaml(&file)?;
        let mut package =
            Self::kattis(folder, &settings).with_context(|| file.display().to_string())?;
        paths.retain(|path| !is_apart(path));
        package.cases = folder::find_cases(folder, &paths)?;
        for case in &mut package.cases {
            let mut arguments = words(&settings["validator_flags"]);
            arguments.extend(arguments_of(&case.input, folder)?);
            case.comparison = if package.validators.is_empty() {
                Comparison::Kattis(
                    Flags::parse(&arguments)
                        .with_context(|| format!("{}, case {}", folder.display(), case.name))?,
                )
            } else {
                Comparison::Validator(arguments)
            };
        }
        Ok(package)
    }

    fn kattis(folder: &Path, settings: &Yaml) -> Result<Self> {
        let version = words(&settings["problem_format_version"]).concat();
        let is_legacy = version.is_empty() || version.starts_with("legacy");
        let kinds = [&settings["type"], &settings["validation"]]
            .map(words)
            .concat();
        if let Some(kind) = kinds
            .iter()
            .find(|it| !["pass-fail", "default", "custom"].contains(&it.as_str()))
        {
            bail!("this problem is of the kind `{kind}`, which cannot be judged here");
        }
        ensure!(
            !folder.join("include").exists(),
            "it adds code to each solution, which is not supported"
        );

        let is_custom = kinds.iter().any(|it| it == "custom");
        let mut validators = Vec::new();
        if is_custom || !is_legacy {
            validators = programs(&folder.join("output_validators"))?;
        }
        validators.extend(Some(folder.join("output_validator")).filter(|it| it.is_dir()));
        ensure!(
            !is_custom || !validators.is_empty(),
            "validation is custom, but output_validators is empty or missing"
        );
        ensure!(
            validators.is_empty() || settings["constants"].is_badvalue(),
            "its validator may use constants, which are not supported"
        );

        let limits = &settings["limits"];
        let (multiplier, usual) = if is_legacy {
            (&limits["time_multiplier"], 5.0)
        } else {
            (&limits["time_multipliers"]["ac_to_time_limit"], 2.0)
        };
        let timing = Timing {
            accepted: programs(&folder.join("submissions/accepted"))?,
            multiplier: number(multiplier)?.unwrap_or(usual),
            step: Duration::from_secs_f64(number(&limits["time_resolution"])?.unwrap_or(1.0)),
        };
        let time = number(&limits["time_limit"])?.or(domjudge_time(folder)?);
        let bytes = |name: &str| {
            number(&limits[name]).map(|it| it.map(|it| (it * f64::from(1 << 20)) as u64))
        };
        Ok(Self {
            cases: Vec::new(),
            is_kattis: true,
            time: time.map(Duration::from_secs_f64),
            timing: Some(timing).filter(|it| time.is_none() && !it.accepted.is_empty()),
            memory: bytes("memory")?,
            output: bytes("output")?,
            validators,
        })
    }
}

/// Settings that lie one folder off, or have nearly the right name, would be passed over.
fn check_settings_are_read(folder: &Path, paths: &[PathBuf]) -> Result<()> {
    let whole = folder.canonicalize()?;
    let mut packages = whole
        .ancestors()
        .filter(|it| it.ends_with("data"))
        .filter_map(Path::parent);
    if let Some(package) = packages.find(|it| it.join("problem.yaml").is_file()) {
        let (folder, package) = (folder.display(), package.display());
        bail!("{folder} is part of a package, whose settings it would miss; name {package}");
    }
    for path in paths.iter().filter(|path| !is_apart(path)) {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let wanted = match name.trim_end_matches(".txt") {
            "problem.yaml" | "problem.yml" => "problem.yaml",
            "handler.yaml" | "handler.yml" => "handler.yml",
            _ => continue,
        };
        ensure!(
            folder.join(wanted).exists(),
            "{} is not read; name the folder that holds the problem's {wanted}",
            folder.join(path).display()
        );
    }
    Ok(())
}

fn is_apart(path: &Path) -> bool {
    let is_for_readers = ["statement", "download"]
        .iter()
        .any(|it| files::has_extension(path, it));
    is_for_readers || NO_CASES.split(' ').any(|it| path.starts_with(it))
}

/// The validator's arguments for a case: its own, or those of the nearest group that has any.
fn arguments_of(input: &Path, package: &Path) -> Result<Vec<String>> {
    let name = input.display();
    ensure!(
        !input.with_extension("files").exists(),
        "{name} comes with files, which is not supported"
    );
    let groups = input
        .ancestors()
        .skip(1)
        .take_while(|it| it.starts_with(package));
    let groups =
        groups.flat_map(|it| ["testdata.yaml", "test_group.yaml"].map(|name| it.join(name)));
    let mut found = None;
    for file in [input.with_extension("yaml")].into_iter().chain(groups) {
        let settings = yaml(&file)?;
        ensure!(
            words(&settings["args"]).is_empty() && settings["grading"].as_str() != Some("custom"),
            "{} gives the solution arguments or a grader, which is not supported",
            file.display()
        );
        let given = ["output_validator_args", "output_validator_flags"].map(|it| &settings[it]);
        if let Some(given) = given.into_iter().find(|it| !it.is_badvalue()) {
            ensure!(
                given.as_hash().is_none(),
                "{} chooses among validators, which is not supported",
                file.display()
            );
            found.get_or_insert_with(|| words(given));
        }
    }
    Ok(found.unwrap_or_default())
}

/// DOMjudge keeps the time limit in a file of its own.
fn domjudge_time(folder: &Path) -> Result<Option<f64>> {
    let ini = text_if_any(&folder.join("domjudge-problem.ini"))?;
    let mut pairs = ini.lines().filter_map(|line| line.split_once('='));
    let in_ini = pairs
        .find(|(key, _)| key.trim() == "timelimit")
        .map(|it| it.1);
    let alone = text_if_any(&folder.join(".timelimit"))?;
    match in_ini.unwrap_or(&alone).trim().trim_matches(['\'', '"']) {
        "" => Ok(None),
        seconds => number(&Yaml::String(seconds.to_owned())),
    }
}

fn follow_jutge(handler: &Path, cases: &mut [CaseFiles]) -> Result<()> {
    let settings = yaml(handler)?;
    for key in ["handler", "checker", "source_modifier"] {
        match settings[key].as_str() {
            None | Some("std" | "standard" | "none") => {}
            Some("loosy") => {
                for case in &mut *cases {
                    case.comparison = Comparison::Kattis(Flags::default());
                }
            }
            Some(other) => bail!(
                "{}: the {key} `{other}` is not supported",
                handler.display()
            ),
        }
    }
    Ok(())
}

/// What is right inside a folder, if there is one.
fn programs(folder: &Path) -> Result<Vec<PathBuf>> {
    let all = if folder.is_dir() {
        files::below(folder, true)?
    } else {
        Vec::new()
    };
    let top = all.iter().filter(|it| it.iter().count() == 1);
    Ok(top.map(|it| folder.join(it)).collect())
}

fn text_if_any(file: &Path) -> Result<String> {
    if file.is_file() {
        files::source_text(file)
    } else {
        Ok(String::new())
    }
}

/// A file that is missing or empty has no keys.
fn yaml(file: &Path) -> Result<Yaml> {
    let text = text_if_any(file)?;
    let documents = check_size(&text).and_then(|()| Ok(YamlLoader::load_from_str(&text)?));
    let documents = documents.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// The loader recurses, and each alias may double what it holds.
fn check_size(yaml: &str) -> Result<()> {
    let (mut parser, mut depth, mut size) = (Parser::new_from_str(yaml), 0, yaml.len());
    loop {
        ensure!(
            depth <= DEEPEST_YAML,
            "it is nested past the limit, {DEEPEST_YAML} levels"
        );
        ensure!(
            size <= LARGEST_YAML << 20,
            "with its aliases it may pass the limit, {LARGEST_YAML} MiB"
        );
        match parser.next_token()?.0 {
            Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Alias(_) => size *= 2,
            Event::StreamEnd => return Ok(()),
            _ => {}
        }
    }
}

/// The words of a text, or the items of a list.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().map(|it| words(it).join(" ")).collect(),
        Yaml::String(text) | Yaml::Real(text) => {
            text.split_whitespace().map(String::from).collect()
        }
        Yaml::Integer(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}

fn number(value: &Yaml) -> Result<Option<f64>> {
    let text = words(value).join(" ");
    let number = text.parse().ok().filter(|it| (0.001..=1e6).contains(it));
    ensure!(
        number.is_some() || text.is_empty(),
        "expected a limit to be a number above 0, but found `{text}`"
    );
    Ok(number)
}
