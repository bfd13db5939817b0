import { useView } from '../../shell/view';
import { Card } from '../../ui/page';
import type { EndpointProps } from '../edit-button';
import { Batching } from './batching';
import { Certificates } from './certificates';
import { Headers } from './headers';
import { OperatorLimits, OwnLimits } from './limits';
import { Naming } from './naming';
import { Network } from './network';
import { Notifications } from './notifications';
import { OAuth2 } from './oauth2';
import { Retries } from './retries';
import { Scheme } from './scheme';
import { Suspension } from './suspension';

export function SettingsCard(props: EndpointProps) {
  const { isAdmin } = useView();
  return (
    <Card title="Settings">
      {!props.endpoint.pull && (
        <>
          <Headers {...props} />
          <OAuth2 {...props} />
          <Certificates {...props} />
          <Network {...props} />
          <Batching {...props} />
          <OwnLimits {...props} />
          <OperatorLimits {...props} />
        </>
      )}
      <Retries {...props} />
      <Notifications {...props} />
      <Scheme {...props} />
      <Naming {...props} />
      {isAdmin && <Suspension {...props} />}
    </Card>
  );
}
