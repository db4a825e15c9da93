"""Cards and charts, worked out for templates to draw as SVG."""
