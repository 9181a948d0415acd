import type { JSX } from 'preact';
import { Action } from '../parts/layout.tsx';
import { camera, isStarting, startCamera, stopCamera } from './camera.ts';

export function CameraSwitch(): JSX.Element {
  return (
    <Action off={isStarting.value} onClick={() => (camera.value ? stopCamera() : startCamera())}>
      {camera.value ? 'Stop the camera' : 'Use the camera'}
    </Action>
  );
}

/** It heads every page for as long as the camera is on. */
export function CameraSign(): JSX.Element {
  return (
    <div class="camera-band" role="status">
      {camera.value && (
        <p class="camera-sign">
          <span>
            <b>The camera is on.</b> No picture is kept or sent.
          </span>
          <Action onClick={() => stopCamera()}>Switch it off</Action>
        </p>
      )}
    </div>
  );
}
