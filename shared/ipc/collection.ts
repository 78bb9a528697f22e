import { z } from 'zod';
import { MAX_BOXES, type Collection } from '#shared/collection/collection.ts';
import { call } from './call.ts';

const changes = z.record(z.string().min(1).max(100), z.int().min(0).max(MAX_BOXES));

export const collectionCalls = {
  'collection.get': call(z.undefined()).returns<Collection>(),
  /** Sets the products given, and leaves the others. */
  'collection.set': call(changes).returns(),
};
