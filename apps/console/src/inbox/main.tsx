import { connection } from '../api/connection';
import { mount } from '../shell/mount';
import { App } from './app';
import './inbox.css';

connection.unreachable =
  'The command has stopped, or does not answer. Run hookseal inbox ui again, and open its new link.';
// This is longer than the command waits for its database, so the command's own error arrives first.
connection.readLimitMs = 20_000;
mount(<App />);
