"""The one step that a picture goes through. The PDFs and the site use only the copy that it gives."""
