import { useHref } from 'react-router';
import { useStore } from '../../../shell/use-store.js';
import { homeworkAddress, sharedAddress } from '../control/homework-address.js';
import { access, library } from '../device.js';

interface Addresses {
  /** Where other devices reach this app. */
  readonly shared: string;
  readonly homework: ReturnType<typeof homeworkAddress>;
}

/** The addresses of the app that links are made from. Null until the server has been asked. */
export function useAddresses(): Addresses | null {
  const here = new URL(useHref('/').replace(/\/?$/, '/'), location.href).href;
  const offer = useStore(access);
  const { homeworkUrl } = useStore(library.settings);
  if (offer.status === 'asking') return null;
  return {
    shared: sharedAddress(here, offer),
    homework: homeworkAddress(homeworkUrl, here, offer),
  };
}
