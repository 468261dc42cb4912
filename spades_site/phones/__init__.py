"""The site as an app on a phone: its manifest, its service worker, and the page that sets them up."""
