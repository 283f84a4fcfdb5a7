// What a script or a style sheet uses that one of the oldest browsers lacks, by MDN's data.

import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import * as css from 'css-tree';
import { OLDEST } from './browsers.mjs';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */
/** @type {import('@mdn/browser-compat-data').CompatData} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A partial implementation counts, as nearly every large feature has some small gap. @param {Feature} feature */
function isSupported({ __compat }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat?.support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat().some((support) => {
      const version = (/** @type {unknown} */ text) => Number.parseFloat(String(text).replace('≤', ''));
      const isPlain = !support.flags && !support.prefix && !support.alternative_name;
      return isPlain && version(support.version_added) <= oldest && !(version(support.version_removed) <= oldest);
    }),
  );
}

/** @param {Feature | undefined} feature */
const isLacking = (feature) => Boolean(feature?.__compat && !isSupported(feature));

/** @type {Record<string, Feature>} */
const GLOBALS = { ...data.api, ...data.javascript.builtins };

/** The types are not known, so a member counts as lacking only if it is on every type that has one of its name. */
const LACKING_MEMBERS = (() => {
  const members = Object.values(GLOBALS).flatMap((type) => Object.entries(type));
  const named = members.map(([name, member]) => /** @type {[string, Feature]} */ ([name, member]));
  const supported = new Set(
    named.filter(([, member]) => isSupported(member)).map(([name]) => name.replace(/_\w+$/, '')),
  );
  return new Set(named.map(([name]) => name).filter((name) => !supported.has(name)));
})();

/** @param {string} script */
export function lackingInScript(script) {
  const used = new Set();
  const own = new Set();
  full(parse(script, { ecmaVersion: 2022, sourceType: 'module' }), (node) => {
    if ('key' in node && 'name' in node.key) own.add(node.key.name);
    if (node.type === 'Identifier' && isLacking(GLOBALS[node.name])) used.add(node.name);
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return;
    const { object, property, computed } = node.callee;
    if (computed || property.type !== 'Identifier') return;
    const type = object.type === 'Identifier' ? GLOBALS[object.name] : undefined;
    const member = type?.[`${property.name}_static`] ?? type?.[property.name];
    if (member ? isLacking(member) : LACKING_MEMBERS.has(property.name)) used.add(property.name);
  });
  return [...used].filter((name) => !own.has(name));
}

/** @param {string} sheet */
export function lackingInSheet(sheet) {
  const { properties, selectors, types, 'at-rules': rules } = data.css;
  const lacking = new Set();
  /** @param {string} name @param {Feature | undefined} feature */
  const need = (name, feature) => isLacking(feature) && lacking.add(name);
  css.walk(css.parse(sheet), function (node) {
    const property = this.declaration?.property ?? '';
    // esbuild adds a prefixed twin where a browser needs one.
    if (node.type === 'Declaration' && !sheet.includes(`-webkit-${node.property}:`))
      need(node.property, properties?.[node.property]);
    if (node.type === 'Identifier') need(`${property}: ${node.name}`, properties?.[property]?.[node.name]);
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector')
      need(`:${node.name}`, selectors?.[node.name]);
    if (node.type === 'NestingSelector') need('&', selectors?.nesting);
    if (node.type === 'Atrule') need(`@${node.name}`, rules?.[node.name]);
    if (node.type === 'Function') need(`${node.name}()`, types?.[node.name] ?? types?.color?.[node.name]);
    if (node.type === 'Dimension') need(node.unit, types?.length?.[node.unit]);
  });
  return [...lacking];
}
