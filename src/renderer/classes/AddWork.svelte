<script lang="ts">
  import { ClipboardPaste, NotebookPen } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import FileButton from '../components/FileButton.svelte';
  import { type ClassPlace, importWork } from '../shared/add-files.svelte';

  let { place = {} }: { place?: ClassPlace } = $props();
</script>

<FileButton variant="primary" onpick={(files) => importWork(files, place)}>Import answers</FileButton>
<Button icon={ClipboardPaste} to={{ screen: 'class-import', paths: [], ...place }}>Paste a table</Button>
<Button icon={NotebookPen} to={{ screen: 'new-assignment', classId: place.classId }}>New assignment on paper</Button>
