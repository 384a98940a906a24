"""Installs the bundle that this file lies in, into the folder given. Uses only Python's own library."""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent


def stop(chinese: str, english: str) -> None:
    sys.exit(f"{chinese}\n{english}")


def check_machine() -> None:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    found = f"{platform.system().lower()}-{machine} {sys.version_info.major}.{sys.version_info.minor}"
    wanted = (BUNDLE / "TARGET").read_text(encoding="utf-8").strip()
    if found != wanted:
        stop(
            f"此安装包适用的系统和 Python 是 {wanted}，本机是 {found}。可用环境变量 PYTHON 指定另一个 Python。",
            f"This bundle is for the system and Python {wanted}, and this is {found}. PYTHON can name another Python.",
        )


def checked_wheels() -> "list[str]":
    """A wheel that the checksums do not list is not installed."""
    sums = [line.split("  ", 1) for line in (BUNDLE / "SHA256SUMS").read_text(encoding="utf-8").splitlines()]
    for digest, name in sums:
        if not (BUNDLE / name).is_file() or hashlib.sha256((BUNDLE / name).read_bytes()).hexdigest() != digest:
            stop(f"{name} 缺失或已损坏，请重新复制安装包。", f"{name} is missing or damaged. Copy the bundle again.")
    return [name for _, name in sums if name.endswith(".whl")]


def install(wheels: "list[str]", folder: Path) -> Path:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        stop(f"{folder} 不是空文件夹，请另选一个。", f"{folder} is not an empty folder. Name another.")
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    # pip runs from its own wheel, since some systems ship a Python without it.
    pip = next(name for name in wheels if name.startswith("wheels/pip-"))
    options = "--isolated", "--quiet", "--no-index", "--no-deps", "--no-cache-dir", "--disable-pip-version-check"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    subprocess.run([programs / "python", "-I", f"{pip}/pip", "install", *options, *wheels], cwd=BUNDLE, check=True)
    return programs / "policy-review"


def main() -> None:
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        stop("请给出安装到哪个文件夹。", "Name the folder to install into.")
    check_machine()
    try:
        command = install(checked_wheels(), Path(sys.argv[1]).resolve())
    except subprocess.CalledProcessError:
        stop("安装失败，原因见上。", "The installation failed; the reason is above.")
    print(f"安装完成。试运行：\nInstalled. Try:\n  {command} demo")


if __name__ == "__main__":
    main()
