// Which entry points share their code: glColor3f and glColor4ubv are both of the family `color`.

/** These also come with several numbers of components. */
const COUNTED =
  /^(vertex|color|secondaryColor|normal|texCoord|multiTexCoord|rasterPos|windowPos|vertexAttrib|evalCoord|uniform|uniformMatrix)\d(x\d)?$/;
const TYPE_SUFFIX = /N?((u?[bsi]|[fd])v?|v)(ARB)?$/;

/** `exists` tells a suffix from the end of a word: glRects has a glRectf, and glCallLists has no glCallListf. */
export function familyOf(name: string, exists: (name: string) => boolean): { family: string; suffix: string } {
  if (name.startsWith('glu')) return { family: name, suffix: '' };
  const untyped = name.replace(TYPE_SUFFIX, '');
  const stem = /v(ARB)?$/.test(name) || exists(`${untyped}f`) ? untyped : name;
  const family = (stem[2].toLowerCase() + stem.slice(3)).replace(COUNTED, '$1');
  return { family, suffix: name.slice('gl'.length + family.length) };
}
