// A real OpenID Connect provider for the tests. It reads `setup.json` anew for each request.
import { appendFileSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";

const [library, port, certificate, key] = process.argv.slice(2);
const { default: Provider } = await import(library);
const setup = () => JSON.parse(readFileSync("setup.json"));
const claimsOf = (subject) => ({ sub: subject, ...setup().people[subject] });

function build({ issuer, client, keys, audience }) {
  const provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys },
    cookies: { keys: ["for tests only"] },
    pkce: { required: () => true },
    claims: { profile: ["preferred_username"], email: ["email"], groups: ["groups"] },
    findAccount: (_, subject) => setup().people[subject] && { accountId: subject, claims: () => claimsOf(subject) },
    extraTokenClaims: (_, token) => token.kind === "ClientCredentials" && setup().people[token.clientId] || undefined,
    renderError: (context, fault) => (context.body = JSON.stringify(fault)),
    features: {
      devInteractions: { enabled: false }, // its pages load fonts from another site
      clientCredentials: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: "", audience, accessTokenFormat: "jwt" }) },
    },
  });
  provider.use(async (context, next) => {
    await next();
    // A copy, as the provider sends its keys in an object that it keeps.
    const fields = setup().replies[context.path];
    if (fields) context.body = { ...context.body, ...fields };
  });
  return provider;
}

async function askWhoIsThere(provider, request, response) {
  const answer = new URL(request.url, provider.issuer).searchParams;
  if (answer.has("cancel")) return provider.interactionFinished(request, response, { error: "access_denied" });
  if (!answer.has("subject")) {
    response.setHeader("Content-Type", "text/html");
    return response.end('<form><label>Subject <input name="subject"></label><button>Go</button><button name="cancel">Cancel</button></form>');
  }
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId: answer.get("subject"), clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId: grant.accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

let provider, builtFrom;
function serve(request, response) {
  const { people, replies, hangs, refused_scope, ...fixed } = setup();
  appendFileSync("requests", `${request.url}\n`);
  if (hangs) return;
  // As Keycloak does with a scope that the realm has, and the client was not given.
  const asked = new URL(request.url, fixed.issuer).searchParams;
  if (asked.get("scope")?.split(" ").includes(refused_scope)) {
    const back = `${asked.get("redirect_uri")}?error=invalid_scope&state=${asked.get("state")}`;
    return response.writeHead(302, { Location: back }).end();
  }
  if (builtFrom !== JSON.stringify(fixed)) [provider, builtFrom] = [build(fixed), JSON.stringify(fixed)];
  if (request.url.startsWith("/interaction/")) return askWhoIsThere(provider, request, response);
  provider.callback()(request, response);
}

const server = key ? https.createServer({ cert: readFileSync(certificate), key: readFileSync(key) }) : http.createServer();
server.on("request", serve).listen(port, "127.0.0.1");
