"""One module for each part of the workbench, each with a `router` that `app.ROUTERS` lists."""
