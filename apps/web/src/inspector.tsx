import { InspectorPage } from './live/InspectorPage.tsx';
import { followSource } from './live/source.ts';
import { mount } from './ui/mount.tsx';

mount(<InspectorPage source={followSource()} />);
