/**
 * The fields of `spec` that `blank` has, in an object of one fixed shape. Specs come in hundreds of shapes, and reading
 * a field across them all is several times slower, which shows in the search.
 */
export function sameShape<Spec extends object, Name extends keyof Spec>(
  blank: Readonly<Record<Name, undefined>>,
  spec: Spec,
): Pick<Spec, Name> {
  const fields = { ...blank } as Pick<Spec, Name>;
  for (const name of Object.keys(blank) as Name[]) fields[name] = spec[name];
  return fields;
}
