"""`serve`, and the workbench that `demo --serve` opens."""

import secrets
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from review.cli import options
from review.cli.accounts import cli_admin
from review.cli.language import translated
from review.cli.options import setting
from review.cli.settings_options import SettingsFor, with_settings
from review.cli.terminal import warn
from review.settings import Settings

if TYPE_CHECKING:
    from review.casework.accounts import Accounts
    from review.web.listen import ListenAddress

LOOPBACK, PORT = "127.0.0.1", 8000
Host = Annotated[str, setting("host", "ADDRESS", "Where the workbench listens.")]
Port = Annotated[int, setting("port", "N", "The workbench's port; 0 takes a free one.", min=0, max=65535)]
PublicUrl = Annotated[str | None, setting("public-url", "URL", "Its address behind a proxy, as https://NAME.")]


@with_settings()
def serve(
    folder: options.Folder,
    settings: SettingsFor,
    host: Host = LOOPBACK,
    port: Port = PORT,
    public_url: PublicUrl = None,
) -> None:
    """Open the reviewers' workbench on DIR, which may be new.

    The settings of `run` apply to what is uploaded, and to the reports that are written to DIR.
    """
    from review.web.listen import ListenAddress

    open_workbench(settings(folder), ListenAddress(host, port, public_url))


def open_workbench(settings: Settings, site: "ListenAddress", demo: bool = False) -> None:
    """Serves until it is interrupted."""
    import uvicorn

    from review.application import open_operations
    from review.casework.accounts import Accounts
    from review.publishing.output_files import prepare
    from review.web.app import create_app
    from review.web.page_images import warm_up

    with site.listening() as listener:
        prepare(settings.out, "DIR")
        with open_operations(settings, create=True) as operations:
            accounts = Accounts(operations.log)
            if demo:
                _hand_out_demo_accounts(accounts)
            no_accounts = f"nobody can log in yet; run: policy-review accounts add {settings.out} NAME admin reviewer"
            warnings = operations.warning, site.warning, None if accounts.all(cli_admin()) else no_accounts
            for warning in filter(None, warnings):
                warn(warning)
            app = create_app(operations, site)
            warming = ThreadPoolExecutor(2)
            for _ in range(2):  # at once, so that each of the publisher's processes gets one
                warming.submit(operations.publisher.pool.call, warm_up)
            typer.echo(translated(f"The workbench is at {site.url(listener)} (Ctrl-C stops it)."))
            # No access log: a search in an address may be somebody's ID number.
            config = uvicorn.Config(app, log_level="warning", server_header=False, timeout_graceful_shutdown=5)
            # Treat SIGTERM like Ctrl-C, so that the store is closed and SQLite's WAL is merged into its file.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])


def _hand_out_demo_accounts(accounts: "Accounts") -> None:
    from review.casework.accounts import ROLES

    admin = cli_admin()
    known = {account.name for account in accounts.all(admin)}
    typer.echo(translated("Demo accounts, with new passwords at each start:"))
    for role in ROLES:
        name, password = f"demo-{role}", secrets.token_urlsafe(12)
        if name in known:
            accounts.set_password(admin, name, password)
            accounts.set_disabled(admin, name, False)
        else:
            accounts.add(admin, name, [role], password)
        typer.echo(f"  {name:<14} {password}")
