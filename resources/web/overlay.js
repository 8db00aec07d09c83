// The overlay page: draws its scenes, and answers the loader.

const stage = byId('stage');
const overlayScene = scenePart(stage);

addEventListener('message', ({ data }) => {
  if (data === 'hudscope?') parent.postMessage('hudscope!', '*');
});

setSoundOn(true);
openLink('overlay', stage, (scene) => scene && overlayScene.draw(scene));
