//! Where a toolchain really is. What the PATH offers may be a stand-in, such as pyenv's or rustup's,
//! that needs the home folder. So it is asked once, and the real program is the one that is confined.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use walkdir::WalkDir;

use super::toolchain::Toolchain;

/// What every program needs of the system.
const SYSTEM: &str = "/etc/ld.so.cache /etc/localtime /usr/share/zoneinfo /dev/zero /dev/random \
    /dev/urandom /nix/store /gnu/store /usr/local/lib /usr/local/include";
/// The parts of a prefix, such as `/usr`, that hold a toolchain. The rest may be anyone's work.
const PARTS: &str = "bin lib lib32 lib64 libexec include conf release pyvenv.cfg \
    x86_64-conda-linux-gnu aarch64-conda-linux-gnu";

pub(crate) struct Installation {
    pub(crate) compiler: PathBuf,
    /// All that it needs to read, with no links in the paths.
    pub(crate) readable: BTreeSet<PathBuf>,
}

impl Installation {
    /// The first compiler that works. Windows and macOS come with stand-ins that only fail.
    pub(crate) fn find(toolchain: Toolchain) -> Option<Self> {
        let mut on_path = (toolchain.compilers().iter()).filter_map(|it| which::which(it).ok());
        on_path.find_map(|program| Self::of(toolchain, &program))
    }

    fn of(toolchain: Toolchain, program: &Path) -> Option<Self> {
        let mut prefixes = vec![PathBuf::from("/"), PathBuf::from("/usr")];
        let mut linked = Vec::new();
        let compiler = match toolchain {
            Toolchain::Java => {
                let settings = ask(program, &["-J-XshowSettings:properties", "-version"])?;
                let home = settings.split_once("java.home = ")?.1.lines().next()?;
                // Until Java 8, that is a folder within the kit.
                let kit = Path::new(home.strip_suffix("jre").unwrap_or(home));
                // Distributions move its settings to /etc, and leave links.
                let files = WalkDir::new(kit).into_iter().flatten();
                linked.extend(
                    files
                        .filter(|it| it.path_is_symlink())
                        .map(|it| it.into_path()),
                );
                prefixes.extend([home.into(), kit.into()]);
                kit.join("bin").join("javac")
            }
            Toolchain::Python => {
                let code =
                    "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
                let answer = ask(program, &["-I", "-X", "utf8", "-c", code])?;
                prefixes.extend(answer.lines().skip(1).take(2).map(PathBuf::from));
                answer.lines().next()?.into()
            }
            Toolchain::Rust => {
                let root = ask(program, &["--print", "sysroot"])?;
                // It links with the C compiler.
                linked.extend(
                    Self::find(Toolchain::C)
                        .into_iter()
                        .flat_map(|it| it.readable),
                );
                Path::new(root.lines().next()?).join("bin").join("rustc")
            }
            Toolchain::C | Toolchain::Cpp => {
                let library = ask(program, &["-print-libgcc-file-name"])?;
                let library = Path::new(library.lines().next()?).ancestors();
                let libraries = library.filter(|it| it.ends_with("lib") || it.ends_with("lib64"));
                prefixes.extend(libraries.filter_map(Path::parent).map(Path::to_owned));
                program.to_owned()
            }
        };
        for place in [program.to_owned(), compiler.clone()] {
            let places = place.canonicalize().into_iter().chain([place]);
            let folders = places.filter_map(|it| Some(it.parent()?.to_owned()));
            let folders = folders.filter(|it| it.ends_with("bin"));
            prefixes.extend(folders.filter_map(|it| Some(it.parent()?.to_owned())));
        }
        let parts = (prefixes.iter()).flat_map(|it| PARTS.split(' ').map(|part| it.join(part)));
        let system = SYSTEM.split(' ').map(PathBuf::from);
        let all = parts.chain(system).chain(linked).chain([compiler.clone()]);
        let readable = all.filter_map(|it| it.canonicalize().ok()).collect();
        Some(Self { compiler, readable })
    }
}

/// Both streams of the user's own tool, if it succeeds.
fn ask(program: &Path, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    let answer = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&answer.stdout) + String::from_utf8_lossy(&answer.stderr);
    answer.status.success().then(|| text.into_owned())
}
