const reference = document.getElementById("reference");
// No validator: it would send the schema's address to a host outside the casino.
SwaggerUIBundle({ url: reference.dataset.schema, domNode: reference, deepLinking: true, validatorUrl: null });
