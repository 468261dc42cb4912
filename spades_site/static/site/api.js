const domNode = document.getElementById("schema-browser");

window.SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  deepLinking: true,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  // "Try it out" acts as the signed-in reader, unless they give a token.
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = domNode.dataset.csrfToken;
    return request;
  },
});
