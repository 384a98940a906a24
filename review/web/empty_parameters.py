"""An empty parameter, as in `?stage=&q=`, means the same as none."""

from starlette.types import ASGIApp, Receive, Scope, Send


def drop_empty_parameters(app: ASGIApp) -> ASGIApp:
    async def without_them(scope: Scope, receive: Receive, send: Send) -> None:
        if query := scope.get("query_string"):
            scope["query_string"] = b"&".join(part for part in query.split(b"&") if part.partition(b"=")[2])
        await app(scope, receive, send)

    return without_them
