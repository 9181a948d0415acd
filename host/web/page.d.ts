/// <reference types="w3c-web-serial" />

/** Put in by the build. */
declare const FIRMWARE: import('../flash/firmware.ts').Firmware;
/** background/worker.ts, bundled. */
declare const WORKER_SCRIPT: string;
/** camera/worker.ts, bundled. */
declare const CAMERA_SCRIPT: string;
