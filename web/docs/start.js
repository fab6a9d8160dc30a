/* global SwaggerUIBundle */
// With a validator, the page would send the site's address to another host.
SwaggerUIBundle({ url: '/openapi.json', dom_id: '#api', validatorUrl: null });
