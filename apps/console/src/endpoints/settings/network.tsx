import { useView } from '../../shell/view';
import { Field, TextField } from '../../ui/fields';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { listed, Setting } from './setting';

type Values = Record<'allowlist' | 'profile', string>;

export function Network(props: EndpointProps) {
  const { isAdmin } = useView();
  const { allowlist, profile } = props.endpoint;
  const toChanges = (values: Values) => ({
    allowlist: values.allowlist.split(/[\s,]+/).filter(Boolean),
    profile: isAdmin ? values.profile.trim() || null : undefined,
  });
  return (
    <Setting
      title="Allowed addresses"
      value={listed(allowlist.join(', ') || 'Any that the server permits', profile && `profile ${profile}`)}
    >
      {(isAdmin || !profile) && (
        <EditButton
          {...props}
          title="Edit allowed addresses"
          initial={{ allowlist: allowlist.join('\n'), profile: profile ?? '' }}
          run={(values: Values, save) =>
            save(toChanges(values)).catch(placed((field) => field !== 'profile' && 'allowlist'))
          }
        >
          <TextField
            label="Address ranges"
            name="allowlist"
            rows={3}
            hint="One on each line, such as 203.0.113.0/24. Nothing is sent while the host has an address outside them."
          />
          {isAdmin && (
            <Field
              label="Network profile"
              name="profile"
              hint="One of the server's egress profiles. While it has one, only the operator can change its URL."
            />
          )}
        </EditButton>
      )}
    </Setting>
  );
}
