/**
 * The command line as `--help` has it: each command's options, those with a value ending in "=".
 * The dashboard's name is "".
 */
export async function readUsage(box) {
  const names = (await box.output(['--help'])).split('\nCommands')[1].match(/(?<=^ {2})\S+/gm);
  const optionsOf = async (name) => {
    const help = await box.output([...(name ? [name] : []), '--help']);
    return [...help.matchAll(/^ {2}(-[\w-]+(?:, -[\w-]+)?)( <)?/gm)].flatMap(([, flags, value]) =>
      flags.split(', ').map((flag) => flag + (value ? '=' : '')),
    );
  };
  const entries = ['', ...names].map(async (name) => [name, await optionsOf(name)]);
  return new Map(await Promise.all(entries));
}
