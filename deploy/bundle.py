"""Builds a folder that installs policy-review with no network and no compiler. See docs/install.md."""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

DEPLOY = Path(__file__).resolve().parent
GLIBC_MINOR = 28
# For each platform: uv's name for it, and the tags of the wheels that run there.
PLATFORMS = {
    f"linux-{machine}": (
        f"{machine}-manylinux_2_{GLIBC_MINOR}",
        [f"manylinux_2_{minor}_{machine}" for minor in range(GLIBC_MINOR, 4, -1)] + [f"manylinux2014_{machine}"],
    )
    for machine in ("x86_64", "aarch64")
} | {"windows-x86_64": ("x86_64-pc-windows-msvc", ["win_amd64"])}


def uv(*arguments: str | Path) -> None:
    subprocess.run(["uv", "--quiet", *arguments], cwd=DEPLOY.parent, check=True, stdout=subprocess.DEVNULL)


def resolve(platform: str, python: str, extras: list[str], scratch: Path) -> Path:
    """The locked versions that the platform needs, with their hashes. Fails if one of them has no wheel there."""
    locked, needed = scratch / "locked.txt", scratch / "requirements.txt"
    chosen = "--no-dev", "--group=bundle", *(f"--extra={name}" for name in extras)
    uv("export", "--locked", "--no-emit-project", *chosen, "-o", locked)
    # pip would judge the lock's conditions, such as "on Windows only", by the machine that builds the bundle.
    target = f"--python-platform={PLATFORMS[platform][0]}", f"--python-version={python}", "--only-binary=:all:"
    shutil.copy(locked, needed)  # uv then keeps these hashes, and asks for no others
    uv("pip", "compile", locked, *target, "--generate-hashes", "--no-header", "--no-annotate", "-o", needed)
    return needed


def build(platform: str, python: str, requirements: Path, bundle: Path) -> None:
    wheels = bundle / "wheels"
    target = [f"--python-version={python}", *(f"--platform={tag}" for tag in PLATFORMS[platform][1])]
    options = "--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes"
    uv("tool", "run", "pip", "download", *options, *target, "-r", requirements, "--dest", wheels)
    uv("build", "--wheel", "--no-create-gitignore", "--out-dir", wheels)
    for script in ("install.py", "install.sh", "install.cmd"):
        shutil.copy(DEPLOY / "offline" / script, bundle)
    (bundle / "TARGET").write_bytes(f"{platform} {python}\n".encode())
    files = sorted(path for path in bundle.rglob("*") if path.is_file())
    sums = (
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(bundle).as_posix()}\n" for path in files
    )
    (bundle / "SHA256SUMS").write_bytes("".join(sums).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", choices=PLATFORMS, default="linux-x86_64", help="of the offline machine")
    parser.add_argument("--python", default="3.11", help="its Python version (default: 3.11)")
    parser.add_argument("--extra", action="append", default=[], help="an extra to include, such as mysql; repeatable")
    parser.add_argument("--out", type=Path, help="a new folder (default: dist/policy-review-PLATFORM-pyVERSION)")
    parser.add_argument("--check", action="store_true", help="only check that every package has a wheel")
    given = parser.parse_args()
    python = ".".join(given.python.split(".")[:2])
    out = given.out or Path("dist", f"policy-review-{given.platform}-py{python}")
    if not shutil.which("uv"):
        sys.exit("uv is needed to build a bundle: pip install uv")
    if out.exists() and not given.check:
        sys.exit(f"{out} exists already. Remove it, or name another folder with --out.")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            requirements = resolve(given.platform, python, given.extra, Path(scratch))
            if not given.check:
                build(given.platform, python, requirements, Path(scratch, "bundle"))
                print(shutil.move(Path(scratch, "bundle"), out))
        except subprocess.CalledProcessError:
            sys.exit(f"No bundle can be built for {given.platform} and Python {python}; the reason is above.")


if __name__ == "__main__":
    main()
