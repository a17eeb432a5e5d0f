"""The oldest browsers supported. The site is built for them, and names them to older ones."""

# Pyodide sets the first, `inert` the second, and the styles' `:has()` the third. Every device that
# stops at iOS 15 has a later Safari than this, and plays without the solver.
OLDEST_BROWSERS = {"chrome": "112", "safari": "15.5", "firefox": "121"}
