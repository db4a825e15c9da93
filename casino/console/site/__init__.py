"""What every page is built on: routing, signing in, the menu, lists and forms that call a service."""
