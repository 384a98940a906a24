"""Real servers on loopback, for the tests that need one. They skip where it is not installed."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def postgres_server():
    control = shutil.which("pg_ctl") or next(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), None)
    if control is None:
        pytest.skip("PostgreSQL is not installed")
    user, port = "nobody" if os.geteuid() == 0 else None, free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def pg_ctl(*arguments):
            subprocess.run([control, "-s", "-D", f"{folder}/data", *arguments], check=True, user=user, cwd=folder)

        pg_ctl("init", "-o", "-A trust -U test -E UTF8 --locale=C --no-sync")
        pg_ctl("start", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        try:
            yield f"postgresql://test@127.0.0.1:{port}/postgres"
        finally:
            pg_ctl("stop", "-m", "immediate")


def new_database(server):
    name, engine = f"test_{uuid.uuid4().hex}", sa.create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as link:
        link.exec_driver_sql(f"CREATE DATABASE {name}")
    engine.dispose()
    return f"{server.rpartition('/')[0]}/{name}"


@contextmanager
def tls_proxy(port, upstream, folder):
    """nginx as the manual sets it up, with a certificate of its own. Gives the certificate's file."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout tls.key -out tls.crt"
    names = "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), *names], check=True, cwd=folder, capture_output=True)
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {scratch} server {{
            listen 127.0.0.1:{port} ssl;
            ssl_certificate tls.crt;
            ssl_certificate_key tls.key;
            client_max_body_size 0;
            location / {{
                proxy_pass {upstream.rstrip("/")};
                proxy_set_header Host $http_host;
                proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            }}
        }} }}""")
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            while not (folder / "nginx.pid").exists():  # it is written once the port is open
                assert server.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield folder / "tls.crt"
        finally:
            server.terminate()


@contextmanager
def mariadb_server():
    """Gives the URL of a database with the collation that Chinese offices' databases mostly have."""
    pytest.importorskip("pymysql")
    daemon = shutil.which("mariadbd") or shutil.which("mariadbd", path="/usr/sbin")
    if daemon is None:
        pytest.skip("MariaDB is not installed")
    port, as_root = free_port(), ["--user=root"] * (os.geteuid() == 0)
    with tempfile.TemporaryDirectory() as folder:
        own = "--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=4M", *as_root
        subprocess.run(
            ["mariadb-install-db", *own, "--auth-root-authentication-method=normal"], check=True, capture_output=True
        )
        listening = (
            "--bind-address=127.0.0.1",
            f"--port={port}",
            f"--socket={folder}/socket",
            f"--pid-file={folder}/pid",
        )
        with subprocess.Popen([daemon, *own, *listening], stderr=subprocess.DEVNULL) as server:
            try:
                while not Path(folder, "pid").exists():  # it is written once the port is open
                    assert server.poll() is None, "MariaDB did not start"
                    time.sleep(0.05)
                engine = sa.create_engine(f"mysql+pymysql://root@127.0.0.1:{port}")
                with engine.connect() as link:
                    link.exec_driver_sql("CREATE DATABASE registry CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci")
                engine.dispose()
                yield f"mysql://root@127.0.0.1:{port}/registry"
            finally:
                server.kill()
