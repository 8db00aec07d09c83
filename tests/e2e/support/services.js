import { fileURLToPath } from 'node:url';
import { parseLines } from './messages.js';

const STAND_INS = fileURLToPath(new URL('services.py', import.meta.url));

/**
 * Gives the sandbox a session bus of its own, which can start none of the machine's services.
 * Returns a function that lists the calls of one method so far.
 */
export async function startServices(box, settings = {}) {
  const config = box.write(
    'bus.conf',
    `<busconfig>
       <listen>unix:path=${box.path('bus')}</listen>
       <policy context="default">
         <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
       </policy>
     </busconfig>`,
  );
  const bus = box.spawn('dbus-daemon', ['--config-file', config, '--nofork', '--print-address']);
  [, box.env.DBUS_SESSION_BUS_ADDRESS] = await bus.printed(/^(.+)\n/);
  // The system's Python, since its D-Bus module is a system package.
  const services = box.spawn('/usr/bin/python3', [STAND_INS, JSON.stringify(settings)]);
  await services.printed(/ready/);
  return (method) =>
    parseLines(services.stdout.replace(/[^\n]*$/, '')).filter(({ call }) => call === method);
}
