import { IMAGE_SIZE, type Picture, type TileImage } from '@sprout-arcade/tile-renderer';
import { showPicture } from '@sprout-arcade/tile-renderer/canvas';
import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './pixels.module.css';

interface PixelsProps extends ComponentProps<'canvas'> {
  readonly picture: Pick<Picture, 'width' | 'height' | 'data'>;
}

/** Some pixels, enlarged without blur to whatever size CSS gives them. */
export function Pixels({ picture, ...rest }: PixelsProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) showPicture(canvas.current, picture);
  }, [picture]);
  return <canvas ref={canvas} className={styles.pixels} {...rest} />;
}

/** A tile's image as an icon, beside words that say the same. */
export function Sprite({ image }: { readonly image: TileImage | null | undefined }): ReactNode {
  const picture = image && { width: IMAGE_SIZE, height: IMAGE_SIZE, data: image.pixels };
  return (
    <span className={styles.sprite} aria-hidden>
      {picture && <Pixels picture={picture} />}
    </span>
  );
}
