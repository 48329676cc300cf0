// Every name of the author's gets a prefix, so that none meets a word of GLSL ES or a name of ours.

/** ES reserves two underscores in a row. */
function escaped(name: string): string {
  return name.replace(/_(?=[_0])/g, '_0');
}

/** Also for fields. */
export function globalName(name: string): string {
  return `x${escaped(name)}`;
}

/** Locals are numbered, since the scope rules differ between versions. */
export function localName(name: string, number: number): string {
  return `l${number}${escaped(name)}`;
}

/** The same in every shader for the same name and `details`, so that linking needs no renaming. */
export function sharedName(name: string, details: string): string {
  const identity = `${name} ${details}`;
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let i = 0; i < identity.length; i++) {
    low = Math.imul(low ^ identity.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ identity.charCodeAt(i), 0x85ebca6b);
  }
  return `y${escaped(`${name.slice(0, 16)}_${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}`)}`;
}

/** Puts the names of variables in a driver's message back as the author wrote them. */
export function authorsNames(message: string): string {
  return message.replace(/\b(?:_u)?(?:x|l\d+)(\w+)/g, (_, name) => name.replaceAll('_0', '_')).replaceAll('sf_', 'gl_');
}
