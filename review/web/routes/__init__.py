"""One module for each part of the workbench, each with a `router`. `app.ROUTES` lists them."""
