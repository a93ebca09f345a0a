"""From a request to a link."""
