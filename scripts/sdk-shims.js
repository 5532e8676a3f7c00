// Takes the place of two parts of the SDK that every run would load and none would use.
export const CORS_IS_POSSIBLE = false;

export class DefaultJsonSchemaValidator {
  getValidator() {
    throw new Error('No schema validator is bundled, since no tool is ever called.');
  }
}

export default function pkceChallenge() {
  throw new Error('No OAuth flow is bundled, since a run cannot log in.');
}
