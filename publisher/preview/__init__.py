"""The live preview: real pages in the browser, refreshed as files are saved."""
