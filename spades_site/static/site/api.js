const domNode = document.getElementById("schema-browser");

window.SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
  // "Try it out" acts as the signed-in reader, unless they give a token.
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = domNode.dataset.csrfToken;
    return request;
  },
});

// Swagger UI leaves its request editor with no name, and its scrolling answers out of the keyboard's reach.
new MutationObserver(() => {
  for (const editor of domNode.querySelectorAll("textarea")) editor.ariaLabel = "Request body";
  for (const answer of domNode.querySelectorAll("pre.microlight")) answer.tabIndex = 0;
}).observe(domNode, { childList: true, subtree: true });
