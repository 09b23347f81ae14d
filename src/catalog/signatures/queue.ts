import type { Signature } from "../signature.js";

export const QUEUE: readonly Signature[] = [
  {
    id: "celery",
    name: "Celery",
    category: "queue",
    packages: { pypi: ["celery"] },
    companions: { pypi: ["django-celery-beat", "django-celery-results"] },
    config: ["celeryconfig.py"],
    programs: ["celery"],
  },
];
